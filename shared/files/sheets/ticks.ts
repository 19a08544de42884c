const YES = /^(y|yes|true|x|on|ja|oui|s[ií]|\[x\]|[✓✔☑✅☒√]\ufe0f?|wahr|vrai|1)$/i;
const NO = /^(|n|no|not yet|false|off|nein|non|\[ ?\]|[-–—✗✘☐❌]\ufe0f?|falsch|faux|n\/a|0)$/i;

/** True for a tick in any of its forms, false for a blank or a cross, and null for anything else. */
export function readTick(cell: string): boolean | null {
  return YES.test(cell) ? true : NO.test(cell) ? false : null;
}
