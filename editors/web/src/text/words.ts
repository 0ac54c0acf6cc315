export function number(value: number): string {
  return value.toLocaleString("en");
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${number(amount)} ${amount === 1 ? noun : plural}`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function megabytes(bytes: number): string {
  return `${number(Math.ceil(bytes / 2 ** 20))} MB`;
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A path from the history or the settings may go up, as to `dclint.json`. */
export function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.split("/"))
    if (part === ".." && parts.length > 0) parts.pop();
    else if (part && part !== ".") parts.push(part);
  return parts;
}

export function plainPath(path: string): string {
  return partsOf(path).join("/");
}

/** Without the design's own folder, which the top of the page names. */
export function shortPath(path: string, root: string): string {
  return path.startsWith(root) ? path.slice(root.length) : path;
}

/** In a level, that is where to look in the editor. */
export function placeName({
  file,
  line,
  site,
}: {
  file: string;
  line: number;
  site?: string;
}): string {
  return site ? capitalised(site) : `${fileName(file)}, line ${line}`;
}
