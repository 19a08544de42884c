import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, type Rectangle, screen } from 'electron';
import { z } from 'zod';

// Electron's own `windowStatePersistence` is marked experimental, so the app keeps this for itself.

const schema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximised: z.boolean(),
});

type WindowState = z.infer<typeof schema>;

const stateFile = (): string => join(app.getPath('userData'), 'window.json');

/** The display that the window was on may have gone, or shrunk. */
function onScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea;
  const [width, height] = [Math.min(bounds.width, area.width), Math.min(bounds.height, area.height)];
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height));
  return { x, y, width, height };
}

/** How the window was left, if that is known. */
export function lastWindowState(): WindowState | undefined {
  try {
    const { bounds, maximised } = schema.parse(JSON.parse(readFileSync(stateFile(), 'utf8')));
    return { bounds: onScreen(bounds), maximised };
  } catch {
    return undefined;
  }
}

/** It writes at once, since the app may quit as soon as the window has closed. */
export function rememberWindowState(window: BrowserWindow): void {
  const state: WindowState = { bounds: window.getNormalBounds(), maximised: window.isMaximized() };
  try {
    writeFileSync(stateFile(), JSON.stringify(state));
  } catch {
    // The next window takes the usual size.
  }
}
