// Builds, unless nothing has changed. npm runs this before it packs, and when it installs from a git address.
import { buildOrStop } from './prepare.js';

buildOrStop();
