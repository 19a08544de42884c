import { validate } from '../../base/validate';
import { fileStem } from '../../files/file-name';
import { readOwnFile } from '../../files/own-file';
import { definitionSchema, DEFINITION_VERSION, type Definition } from './definition';

/** The value of a file's `format`, and the ending of its name. */
const FORMAT = 'sandtable-rules';

export function writeRuleSetFile(definition: Definition): { name: string; text: string } {
  const text = `${JSON.stringify({ format: FORMAT, ...definition }, null, 2)}\n`;
  return { name: `${fileStem(definition.name)}.${FORMAT}`, text };
}

/** Reads a home-made rule set, whatever its file is called. It gives null for a file of any other kind. */
export function readRuleSetFile(text: string): Definition | null {
  const json = readOwnFile(text, {
    format: FORMAT,
    version: DEFINITION_VERSION,
    noun: 'rule set',
    article: 'a',
  });
  if (!json) return null;
  delete json.format;
  return validate(definitionSchema, json, 'The rule set file');
}
