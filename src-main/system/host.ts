/** A page of the renderer, to be printed once it says that it is ready. */
export interface PrintablePage {
  /** Relative to the app's origin, such as `/print.html?job=…`. */
  path: string;
  widthMm: number;
  heightMm: number;
}

/** All that differs between Electron and an installed browser. */
export interface Host {
  kind: 'electron' | 'browser';
  /** Renders the page at true size. */
  pdf(page: PrintablePage, signal: AbortSignal): Promise<Uint8Array>;
  /** Shows the system's print dialog. Where this is missing, the window prints the page itself. */
  print?(page: PrintablePage, signal: AbortSignal): Promise<'printed' | 'cancelled'>;
  /** Asks where to save, and gives the path or null. Where this is missing, the window downloads the file. */
  askSavePath?(suggestedName: string): Promise<string | null>;
  /** Asks for a folder, and gives its path or null. Where this is missing, the folder is typed. */
  askFolder?(title: string): Promise<string | null>;
}
