/** For props that no control can edit, such as views and functions. They stay in the table of props. */
export function withoutControls(...props: string[]): Record<string, { control: false }> {
  return Object.fromEntries(props.map((prop) => [prop, { control: false }]));
}
