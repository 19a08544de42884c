import { claimLibrary, type Claim } from '../store/claim';
import { explainDiskError, realDisk } from '../store/disk';
import { serveLocally, type LocalSocket } from '../system/local-socket';

/** What makes a library this app's. It needs little code, so a host can start a window while the rest loads. */
export interface Foothold {
  socket: LocalSocket;
  claim: Claim;
}

/** Throws `LibraryInUse` if another app has the library open, and that error's `call` reaches the other app. */
export async function takeFoothold(folder: string, disk = realDisk): Promise<Foothold> {
  const socket = await serveLocally();
  try {
    return { socket, claim: await claimLibrary({ disk, folder }, { socket: socket.address }) };
  } catch (error) {
    await socket.close();
    throw explainDiskError(error, folder);
  }
}
