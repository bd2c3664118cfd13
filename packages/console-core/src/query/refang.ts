const DEFANGED: readonly (readonly [RegExp, string])[] = [
  [/\[(?:\.|dot)\]|\((?:\.|dot)\)|\{(?:\.|dot)\}/gi, '.'],
  [/\[(?:@|at)\]|\((?:@|at)\)/gi, '@'],
  [/\[(:(?:\/\/)?|\/)\]/g, '$1'],
  [/\bhxxp(?=s?:\/\/)/gi, 'http'],
  [/^mailto:(?=.+@)/i, ''],
];

/** Restores an indicator that was made unclickable: `hxxps://acme[.]example` becomes `https://acme.example`. */
export function refang(text: string): string {
  const restored = DEFANGED.reduce((result, [pattern, plain]) => result.replace(pattern, plain), text);
  return restored === text ? text : refang(restored);
}
