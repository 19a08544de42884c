import { createPreviewer } from '#shared/collection/sheets/preview';
import type { Sheet } from '#shared/files/sheets/sheet';
import { servePreviewer } from '../../../parts/importing/serve-previewer';

servePreviewer(({ sheetsJson, name }: { sheetsJson: string; name: string }, library) =>
  createPreviewer(JSON.parse(sheetsJson) as Sheet[], name, library, library),
);
