<!-- @component Beside the editor: the profile's card, and what its game can tell of its prospects. -->
<script lang="ts">
  import type { JsonObject } from '#shared/json';
  import { muster } from '#shared/library/armies';
  import { statsUnder } from '#shared/library/army-summary';
  import { nameOf } from '#shared/library/names';
  import type { Army, Profile } from '#shared/library/records';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { GAME_VIEWS } from '../games';
  import { useLibrary } from '../library/library';
  import Card from '../ui/Card.svelte';
  import { fightLink } from './links';

  interface Props {
    army: Army;
    unitId: string;
    profile: Profile;
    rules: RuleSet;
    options: JsonObject;
  }

  let { army, unitId, profile, rules, options }: Props = $props();
  const library = useLibrary();
  const face = $derived(
    rules.profile.card(nameOf(profile), statsUnder(rules, profile.stats, options), options),
  );
  const prospects = $derived(GAME_VIEWS[rules.id]?.prospects);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
<aside class="pane stack" aria-label="Card and prospects" tabindex="0">
  <Card {face} colour={army.colour} />
  {#if prospects}
    {#await prospects() then { default: Prospects }}
      <Prospects
        force={muster(army, library)}
        {unitId}
        {options}
        fightLink={(b) => fightLink(army, profile.id, b)}
      />
    {/await}
  {/if}
</aside>

<style>
  aside {
    flex: 0 0 21.5rem;
    gap: var(--space-4);
    padding-left: var(--space-4);
    outline-offset: -0.25rem;
  }
</style>
