import { spawn, spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { delimiter } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { root } from '../lib/run.js';

const isWindows = process.platform === 'win32';

/**
 * @typedef {object} Options
 * @property {string} cwd
 * @property {Record<string, string>} [env]
 * @property {boolean} [echo] also shows what it prints
 */

/**
 * @typedef {object} Started
 * @property {Promise<{ code: number | null, output: string }>} ended
 * @property {(pattern: RegExp) => Promise<RegExpExecArray>} printed waits until it prints a match
 * @property {() => Promise<string>} address waits for the first loopback URL that it prints
 * @property {(signal?: NodeJS.Signals) => Promise<void>} stop
 */

/** @type {Set<(signal: NodeJS.Signals) => void>} */
const running = new Set();
process.on('exit', () => running.forEach((kill) => kill('SIGTERM')));

// `npm run` puts the checkout's tools on the PATH, where they would hide one that a project forgot to declare.
const PATH = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !folder.startsWith(root))
  .join(delimiter);

/**
 * Starts a program in a process group of its own, so that stopping it also stops what npm has started for it.
 * @param {string[]} commandLine
 * @param {Options} options
 * @returns {Started}
 */
export function start(commandLine, { cwd, env, echo }) {
  const [command = '', ...args] = commandLine;
  // Windows starts the .cmd files of npm only through a shell.
  const shell = isWindows && /^np[mx]$/.test(command);
  const child = spawn(command, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd,
    env: { ...process.env, PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: !isWindows,
    shell,
  });

  let transcript = '';
  const printing = new EventEmitter();
  const output = () => stripVTControlCharacters(transcript);
  for (const name of /** @type {const} */ (['stdout', 'stderr'])) {
    child[name].setEncoding('utf8').on('data', (/** @type {string} */ text) => {
      transcript += text;
      printing.emit('text');
      if (echo) process[name].write(text);
    });
  }

  /** @param {NodeJS.Signals} signal */
  function kill(signal) {
    if (child.pid === undefined || !running.has(kill)) return;
    try {
      if (isWindows) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
      else process.kill(-child.pid, signal);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ESRCH') throw error;
    }
  }
  running.add(kill);
  const ended = once(child, 'close').then(() => {
    running.delete(kill);
    return { code: child.exitCode, output: output() };
  });

  /** @param {RegExp} pattern */
  async function printed(pattern) {
    for (;;) {
      const match = pattern.exec(output());
      if (match) return match;
      if (!running.has(kill)) throw new Error(`${commandLine.join(' ')} did not start:\n${output()}`);
      await Promise.race([once(printing, 'text'), ended]);
    }
  }

  return {
    ended,
    printed,
    address: async () => (await printed(/http:\/\/127\.0\.0\.1:\d+(?=\s)/))[0],
    async stop(signal = 'SIGTERM') {
      kill(signal);
      await ended;
    },
  };
}

/**
 * Runs a program to its end, and throws with what it printed if it fails.
 * @param {string[]} commandLine
 * @param {Options} options
 * @returns {Promise<string>} what it printed
 */
export async function complete(commandLine, options) {
  const { code, output } = await start(commandLine, options).ended;
  if (code !== 0) throw new Error(`${commandLine.join(' ')} failed in ${options.cwd}:\n${output}`);
  return output;
}
