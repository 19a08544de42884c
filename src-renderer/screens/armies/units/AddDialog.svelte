<!-- @component Picks what to add to an army or, when `joining`, to one of its units. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { valuesInWords } from '#shared/armies/army-text';
  import { offersFor, type Offer } from '#shared/armies/offers';
  import type { Army } from '#shared/armies/records';
  import { pointsOf, reviewUnit } from '#shared/armies/review';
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
    joining?: boolean;
    onpick: (offer: Offer) => void;
    onclose: () => void;
  }

  let { title, army, rules, options, joining = false, onpick, onclose }: Props = $props();
  const library = useLibrary();
  let added = $state.raw<string[]>([]);

  const GROUPS: Record<Offer['source'], string> = {
    new: 'From scratch',
    kit: 'Ready-made',
    army: 'Profiles in this army',
    entry: 'From the collection',
    elsewhere: 'Copied from other armies',
  };

  function detailOf({ members }: Offer): string {
    const parts = members.map(({ name, count, stats }) =>
      members.length > 1 || count > 1
        ? `${count} × ${name}`
        : valuesInWords(rules.profile.fields(options, stats), stats),
    );
    return parts.join(' + ');
  }

  // The list stays as it was opened, so that it does not shift while several are added.
  const find = untrack(() =>
    searcher(offersFor(army, rules, library, joining), (offer) => [offer.name, detailOf(offer)]),
  );

  function describe(offer: Offer): Listed {
    const members = offer.members.map((member) => ({ profileId: '', ...member }));
    const aside = pointsOf(reviewUnit({ id: '', traits: {}, ...offer, members }, rules, options));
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
