async function asDataUrl(url: string): Promise<string> {
  if (url.startsWith('data:')) return url;
  const blob = await (await fetch(url)).blob();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** A font face with its file written into it. */
async function embedded(face: CSSFontFaceRule): Promise<string> {
  const url = new URL(/url\("(.*?)"\)/.exec(face.cssText)![1]!, face.parentStyleSheet?.href ?? location.href);
  return face.cssText.replace(/src: (url\(".*?"\)|[^;])*;/, `src: url("${await asDataUrl(url.href)}");`);
}

/** The page's styles and the fonts in use, since an SVG that is drawn can fetch nothing. */
export async function selfContainedStyles(): Promise<string> {
  const sheets = [...document.styleSheets];
  // A rule's own `cssText` loses any shorthand that holds a variable and is partly overridden.
  const sources = await Promise.all(
    sheets.map(async ({ href, ownerNode }) => (href ? (await fetch(href)).text() : ownerNode?.textContent)),
  );
  const inUse = [...document.fonts]
    .filter(({ status }) => status === 'loaded')
    .map((font) => font.unicodeRange);
  const faces = sheets
    .flatMap((sheet) => [...sheet.cssRules].filter((rule) => rule instanceof CSSFontFaceRule))
    .filter((face) => inUse.includes(face.style.getPropertyValue('unicode-range')));
  return (
    sources.join('').replace(/@font-face\s*\{.*?\}/gs, '') + (await Promise.all(faces.map(embedded))).join('')
  );
}

/**
 * An SVG counts as loaded before it is laid out, when it has asked only for the fonts of each text's first letter. A
 * size container in it brings layout forward, so that it waits for the fonts of the other letters and symbols too.
 */
export function earlyLayout(): HTMLElement {
  const container = document.createElement('div');
  container.style.containerType = 'size';
  container.append(document.createElement('span'));
  return container;
}
