// Runs one bundled benchmark, and sends its measurements to bench.js.
import { pathToFileURL } from 'node:url';

const { default: measure } = await import(pathToFileURL(process.argv[2]).href);
process.send(await measure(), () => process.exit());
