// Stops a Node that the build tools do not support. On some, npm would skip their native parts without a word, and
// leave a checkout that no later Node can build. This file keeps to syntax that Node 12 can read.
const [major, minor] = process.versions.node.split('.').map(Number);

if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Sandtable needs Node 22.12 or later, or Node 20 from 20.19, and this is ${process.versions.node}.`,
  );
  console.error('Install a newer one from https://nodejs.org, and try again.');
  process.exit(1);
}
