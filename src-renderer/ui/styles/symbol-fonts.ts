// Rosters mark weapons and ranges with signs that many computers have no font for. A file loads only when it is needed.
import '@fontsource/noto-emoji/400.css';
import '@fontsource/noto-sans-symbols-2/400.css';
import '@fontsource/noto-sans-symbols/400.css';
