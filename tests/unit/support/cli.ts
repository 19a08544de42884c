import { run } from '../../../src-main/cli/program';

/** Runs a command line in this process, and gives its exit code and what it printed. */
export async function sandtable(...args) {
  const result = { out: '', err: '' };
  const code = await run(args, { out: (text) => (result.out += text), err: (text) => (result.err += text) });
  return { code, ...result };
}
