import { launch } from './launch';

// Not awaited: Electron is not ready until this module has finished loading.
void launch(process.argv.slice(1));
