<!-- @component Picks what to add to an army or, when `joining`, to one of its units. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { valuesInWords } from '#shared/armies/value-words';
  import { offered, offersFor, type Offer } from '#shared/armies/offers';
  import type { Army, ArmyUnit } from '#shared/armies/records';
  import { pointsOf, reviewUnit } from '#shared/armies/review';
  import { lineOffers, unitOffers } from '#shared/armies/rosters/offers';
  import type { JsonObject } from '#shared/base/json';
  import { searcher } from '#shared/base/search';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../../../library/library';
  import Chooser, { type Listed } from '../../../ui/Chooser.svelte';

  interface Props {
    title: string;
    army: Army;
    rules: RuleSet;
    options: JsonObject;
    joining?: ArmyUnit;
    onpick: (offer: Offer) => void;
    onclose: () => void;
  }

  let { title, army, rules, options, joining, onpick, onclose }: Props = $props();
  const library = useLibrary();
  let added = $state.raw<string[]>([]);

  const GROUPS: Record<Offer['source'], string> = {
    new: 'From scratch',
    own: 'Your own troop types',
    kit: 'Ready-made',
    roster: 'From this roster',
    army: 'Profiles in this army',
    entry: 'From the collection',
    elsewhere: 'Copied from other armies',
  };

  function detailOf({ members }: Offer): string {
    const parts = members.map(({ name, count, stats, line, datasheet }) =>
      members.length > 1 || count > 1 || line || datasheet
        ? `${count} × ${name}`
        : valuesInWords(rules.profile.fields(options, stats), stats),
    );
    return parts.join(' + ');
  }

  // The list stays as it was opened, so that it does not shift while several are added.
  const find = untrack(() => {
    const imported = joining ? lineOffers(army, joining, library) : unitOffers(army, library);
    const [blank, ...others] = offersFor(army, rules, library, !!joining);
    const offers = [
      ...imported.filter(({ source }) => source === 'roster'),
      ...others,
      ...imported.filter(({ source }) => source !== 'roster'),
    ];
    return searcher([blank!, ...offers], (offer) => [offer.name, detailOf(offer)]);
  });

  function describe(offer: Offer): Listed {
    const aside = pointsOf(reviewUnit(offered(offer, library), rules, options));
    return { group: GROUPS[offer.source], title: offer.name, detail: detailOf(offer), aside };
  }

  function pick(offer: Offer): void {
    added = [...added, offer.name];
    onpick(offer);
  }
</script>

<Chooser {title} placeholder="A name or a type" several {find} {describe} onpick={pick} {onclose}>
  {added.length > 0 ? `Added ${added.join(', ')}.` : 'Hold Shift as you pick, to add several.'}
</Chooser>
