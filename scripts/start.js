// npm start [-- --browser]: installs what is missing, builds, and runs `sandtable` with the same arguments.
import './node-version.js';

// Loaded only now, because an old Node would fail to parse it before it could be told that it is too old.
import('./launch.js');
