<!-- @component Beside the editor: a unit's card, its prospects, the figures that stand for it, and what is amiss. -->
<script lang="ts">
  import type { UnitHolding } from '#shared/armies/holdings';
  import { muster } from '#shared/armies/muster';
  import { warningsAbout, type ArmyReview, type UnitReview } from '#shared/armies/review';
  import type { Posting } from '#shared/armies/unit-edits';
  import type { JsonObject } from '#shared/base/json';
  import { veteranCards } from '#shared/campaigns/veterans';
  import { fightLink } from '../../navigation/links/armies';
  import OddsPanel from '../../parts/attacks/OddsPanel.svelte';
  import Card from '../../parts/Card.svelte';
  import { useGames } from '../../parts/game-views';
  import Warnings from '../../parts/rules/Warnings.svelte';
  import UnitLinks from './figures/UnitLinks.svelte';

  interface Props {
    posting: Posting;
    options: JsonObject;
    review: ArmyReview;
    own: UnitReview;
    /** The army's rules have none. */
    holding: UnitHolding | undefined;
  }

  let { posting, options, review, own, holding }: Props = $props();
  const { army, rules, library } = $derived(posting);
  const { unit } = $derived(own);
  const warnings = $derived([...warningsAbout(army, review.warnings), ...warningsAbout(unit, own.warnings)]);
  const { views } = useGames();
  const prospects = $derived(views[rules.id]?.prospects);
</script>

<aside aria-label="Card and figures">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
  <div class="pane stack card" tabindex="0">
    {#each veteranCards(unit, army, rules, options, library) as face, index (index)}<Card
        {face}
        unitId={unit.id}
        profileId={unit.members[index]?.profileId}
        colour={army.colour}
      />{/each}
    {#if holding}<OddsPanel {army} unitId={unit.id} />{/if}
    {#if prospects}
      {#await prospects() then { default: Prospects }}
        <Prospects
          force={muster(army, library)}
          unitId={unit.id}
          {options}
          fightLink={(b) => fightLink(army, unit.members[0]!.profileId, b)}
        />
      {/await}
    {/if}
  </div>
  <div class="pane stack figures-and-faults">
    {#if holding}<UnitLinks {posting} {holding} />{/if}
    {#if rules.army.shape !== 'stable'}<Warnings
        {warnings}
        ruleSet={rules.id}
        houseRulesId={army.houseRulesId}
      />{/if}
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex: 0 0 clamp(21.5rem, 50vw - 22rem, 44rem);
    flex-direction: column;
    min-width: 0;
  }

  .pane {
    padding: var(--space-4) var(--space-5) var(--space-2) var(--space-4);
    outline-offset: -0.25rem;
  }

  .card {
    gap: var(--space-4);
    padding-bottom: var(--space-3);
  }

  /* A long card scrolls, and these stay in view beneath it. */
  .figures-and-faults {
    flex: none;
    gap: 0;
    max-height: 60%;
    border-top: 1px solid var(--line);
    padding-block: var(--space-2) var(--space-4);
    scroll-padding-block: 0 5rem;
  }
</style>
