import { InvalidArgumentError, type Command } from 'commander';
import { openInstallation, type Installation, type InstallationOptions } from '../installation';

/** For an option that can be repeated, or given a list with commas. */
export function list(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...value.split(',').map((item) => item.trim())].filter((item) => item !== '');
}

export function wholeNumber(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`It should be a whole number from ${min} to ${max}.`);
  };
}

/** Does a command's work on the installation that `--data` names. */
export async function withInstallation(
  command: Command,
  work: (installation: Installation) => Promise<void>,
  options?: InstallationOptions,
): Promise<void> {
  const installation = await openInstallation(command.optsWithGlobals<{ data: string }>().data, options);
  try {
    await work(installation);
  } finally {
    await installation.close();
  }
}
