import { moveToBin } from '#shared/records/bin';
import { logResult } from '#shared/results/log';
import { renamePlayer } from '#shared/results/renaming';
import { importResults } from '#shared/results/sheets/import';

/** An imported result that was then given a photo and an army, one in the bin, and a player who was renamed. */
export function stockResults({ library, apply, marked }, photo) {
  const sides = [
    { name: marked('Eve'), army: marked('Levy'), faction: marked('Hill folk'), score: 12, won: true },
    { name: marked('Fay'), faction: marked('Corsairs'), score: 7 },
  ];
  const told = { game: marked('Skirmish'), mission: marked('Ford'), occasion: marked('Club night') };
  const game = { date: '2029-11-05', ...told, notes: marked('Close'), sides };
  apply(importResults([game, { ...game, date: '2029-12-03' }], library));
  const [was, other] = library.all('result');
  const army = library.all('army').find(({ game }) => game);
  const entered = { ...game, sides: sides.with(0, { ...sides[0], armyId: army.id }), photos: [photo] };
  apply(logResult(entered, library, was));
  apply(moveToBin([other], library));
  const player = was.sides[0].playerId;
  apply(renamePlayer(library.get('player', player), marked('Evelyn'), library));
  return { result: was.id, player, armyWithRecord: army.id };
}
