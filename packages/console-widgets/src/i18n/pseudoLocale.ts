const ACCENTED = 'áƀçđéƒğĥíĵķłɱñóþɋŕšţúṽŵẋýž';

/** Accents each letter and lengthens the text by a third, between brackets. Stray text stays plain, and clipped text loses its bracket. */
export function pseudoTranslate(message: string): string {
  const accented = message.replace(/\{\{.*?\}\}|\$t\(.*?\)|([a-z])/gi, (whole, letter?: string) => {
    if (!letter) return whole;
    const twin = ACCENTED.charAt(letter.toLowerCase().charCodeAt(0) - 97);
    return letter === letter.toLowerCase() ? twin : twin.toUpperCase();
  });
  const fixedLength = message.replace(/\{\{.*?\}\}|\$t\(.*?\)/g, '').length;
  return `⟦${accented}${' ··'.repeat(Math.ceil(fixedLength / 9))}⟧`;
}
