const [INK, MUTED, RULE] = ['1F2937', '5B6472', 'C9CED6'];

const size = (points: number) => `<w:sz w:val="${points * 2}"/>`;
const colour = (hex: string) => `<w:color w:val="${hex}"/>`;
const spacing = (before: number, after: number) => `<w:spacing w:before="${before}" w:after="${after}"/>`;
const font = (name: string) => `<w:rFonts w:ascii="${name}" w:hAnsi="${name}" w:cs="${name}"/>`;

function paragraphStyle(name: string, paragraph: string, run: string): string {
  return `<w:style w:type="paragraph" w:styleId="${name}"><w:name w:val="${name}"/><w:pPr>${paragraph}</w:pPr><w:rPr>${run}</w:rPr></w:style>`;
}

export const STYLES = [
  `<w:docDefaults><w:rPrDefault><w:rPr>${font('Arial')}<w:noProof/>${colour(INK)}${size(10)}</w:rPr></w:rPrDefault></w:docDefaults>`,
  paragraphStyle('Title', spacing(0, 40), `<w:b/>${size(20)}`),
  paragraphStyle('Subtitle', spacing(0, 240), colour(MUTED)),
  paragraphStyle('Column', spacing(60, 60), `<w:b/>${colour('FFFFFF')}`),
  paragraphStyle('Value', `<w:keepNext/>${spacing(80, 30)}`, `<w:b/>${size(9)}`),
  paragraphStyle('Details', spacing(0, 80), size(8)),
  paragraphStyle('LongText', spacing(0, 100), `${font('Courier New')}${size(8)}`),
  paragraphStyle('Footer', '<w:jc w:val="right"/>', `${colour(MUTED)}${size(8)}`),
  `<w:style w:type="character" w:styleId="Label"><w:name w:val="Label"/><w:rPr>${colour(MUTED)}</w:rPr></w:style>`,
].join('');

export const HEADER_CELL = `<w:shd w:val="clear" w:color="auto" w:fill="${INK}"/>`;
export const LAST_CELL = `<w:tcBorders><w:bottom w:val="single" w:sz="4" w:space="0" w:color="${RULE}"/></w:tcBorders>`;

export const FOOTER =
  '<w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr><w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple></w:p>';

/** A4 on its side. Lengths are in twentieths of a point. */
export const TEXT_WIDTH = 16_838 - 2 * 900;
export const SECTION =
  '<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="16838" w:h="11906" w:orient="landscape"/>' +
  '<w:pgMar w:top="900" w:right="900" w:bottom="900" w:left="900" w:header="450" w:footer="450" w:gutter="0"/></w:sectPr>';
