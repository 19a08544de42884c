// Builds, unless nothing has changed. npm runs this before it packs, and when it installs from a git address.
import { build } from './prepare.js';
import { stop } from './programs.js';

if (!build()) stop('The build failed.');
