import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

export interface Arguments {
  /** Only if one was named. */
  library?: string;
  /** To be imported, as when one is opened from the desktop. */
  files: string[];
  smokeTest: boolean;
}

/** A Linux desktop may name a file by its address. */
const pathOf = (file: string): string => (file.startsWith('file:///') ? fileURLToPath(file) : resolve(file));

/** Chromium's own switches may be among the arguments. Unless the app is packaged, so is its folder. */
export function readArguments(args: string[], packaged: boolean): Arguments {
  const { values, positionals } = parseArgs({
    args,
    options: { library: { type: 'string' } },
    strict: false,
  });
  return {
    library: typeof values.library === 'string' && values.library ? resolve(values.library) : undefined,
    files: positionals.slice(packaged ? 0 : 1).map(pathOf),
    smokeTest: 'smoke-test' in values,
  };
}
