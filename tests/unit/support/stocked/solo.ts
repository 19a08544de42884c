import { moveToBin } from '#shared/records/bin';
import { commandsOf } from '#shared/solo/commands';
import { lookUp } from '#shared/solo/lookup';
import { hide, spot } from '#shared/solo/markers';
import { appoint, generalsIn, order } from '#shared/solo/opponent';
import { addSoloSet, SHIPPED_SETS } from '#shared/solo/sets';
import { soFarIn } from '#shared/solo/so-far';
import { withAppDice } from '#shared/solo/throws';
import { rollInTray } from '#shared/solo/tray';
import { chronicle } from '#shared/tracker/chronicle';
import { begin } from './games';

/** Does for a game what the dialog for solo play does. The opponent has the second side. */
export function soloOf(player, set) {
  const soFar = () => soFarIn(player.game().seed, chronicle(player.play(), player.now()));
  const log = (aside) => (player.act({ type: 'aside', aside }), aside);
  const roll = (throwing) => log(withAppDice(throwing, soFar()));
  function commands(added = []) {
    const { state, setup } = player.now();
    return commandsOf(set, 1, { setup, view: player.rules.game.view?.(state, setup) }, soFar(), added);
  }
  return {
    soFar,
    log,
    roll,
    commands,
    appoint: (temper) => roll(appoint(set, 1, temper)),
    draw: (deck, card) => roll(lookUp(set, { is: 'deck', deck, card }, soFar())).findings,
    order: (command, situation, ticked = []) =>
      roll(order(set, generalsIn(soFar())[0], command, { situation, ticked }, soFar())),
    hide: (units, dummies) =>
      log(
        hide(
          1,
          units.map(({ id, name }) => ({ unit: id, name })),
          dummies,
          soFar(),
        ),
      ),
    spot: (marker) => log(spot(marker, soFar())),
  };
}

/** A set of the user's, and a game against its opponent. */
export function stockSolo(stocking) {
  const { library, apply, marked } = stocking;
  const [battles] = SHIPPED_SETS;
  apply(addSoloSet({ name: marked('Spare') }, library));
  apply(moveToBin(library.all('solo'), library));
  const tempers = battles.tempers.map((temper) => ({ ...temper, name: marked(temper.name) }));
  const set = library.get('solo', apply(addSoloSet({ ...battles, tempers, name: marked('Alone') }, library)));

  const player = begin(stocking, 'horse-and-musket');
  const solo = soloOf(player, set);
  solo.roll(rollInTray('3d6', 4));
  solo.draw(set.decks[0]);
  solo.appoint();
  solo.hide(player.now().setup.sides[1].units.slice(0, 2), 1);
  solo.spot(2);
  solo.order(solo.commands()[0], set.situations[1]);
  return { set: set.id, game: player.id };
}
