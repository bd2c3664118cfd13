/** The most that is laid out of one value. Copying still gives all of it. */
const MAX_SHOWN = 2000;

export function shortened(text: string): string {
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** Spells out the invisible characters that reorder text, with which an address can pose as another. */
export function withVisibleControls(text: string): string {
  return text.replace(
    /\p{Bidi_Control}/gu,
    (control) => `⟨U+${control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}⟩`,
  );
}
