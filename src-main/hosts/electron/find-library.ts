import { dialog } from 'electron';
import { chooseLibrary, chosenLibrary, LibraryMissing } from '../../library-folder/choice';
import { realDisk } from '../../store/disk';
import { defaultLibraryFolder } from '../../system/folders';

const [AGAIN, USUAL, QUIT] = [0, 1, 2];

/** The chosen library. If its drive is away, the user says what to do; to quit, it throws `LibraryMissing`. */
export async function findLibrary(): Promise<string> {
  try {
    return chosenLibrary();
  } catch (error) {
    if (!(error instanceof LibraryMissing)) throw error;
    const answer = dialog.showMessageBoxSync({
      type: 'warning',
      message: `The library in ${error.folder} cannot be found.`,
      detail:
        'Reconnect its drive, or go back to the usual folder. Settings can open it again wherever it is.',
      buttons: ['Try again', 'Use the usual folder', 'Quit'],
      defaultId: AGAIN,
      cancelId: QUIT,
    });
    if (answer === QUIT) throw error;
    if (answer === USUAL) await chooseLibrary(realDisk, defaultLibraryFolder());
    return findLibrary();
  }
}
