<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Snippet } from 'svelte';
  import { optionsUnder } from '#shared/armies/muster';
  import { kitOffers, type Offer } from '#shared/armies/offers';
  import type { Army } from '#shared/armies/records';
  import { unitNouns } from '#shared/armies/review';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../../../library/library';
  import { useShell } from '../../../navigation/importing';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';

  interface Props {
    army: Army;
    rules: RuleSet;
    onadd: (offer: Offer) => void;
    onblank: () => void;
    onchoose: () => void;
    /** Further ways to start. */
    children: Snippet;
  }

  let { army, rules, onadd, onblank, onchoose, children }: Props = $props();
  const shell = useShell();
  const [noun, nouns] = $derived(unitNouns(rules));
  const library = useLibrary();
  const kit = $derived(kitOffers(rules, optionsUnder(rules, library, army.houseRulesId)));
</script>

<div class="pane">
  <EmptyState icon={Swords} title="No {nouns} yet" text="Build the first, or bring in what you already have.">
    <Button variant="primary" icon={Plus} keys="n" onclick={onblank}>New {noun}</Button>
    {@render children()}
    <Button keys="a" onclick={onchoose}>Use a profile of yours</Button>
    <Button onclick={() => shell.startImport({ army })}>Import or paste a table</Button>
  </EmptyState>
  {#if kit.length > 0}
    <section class="row" aria-label="Ready-made">
      <h2 class="caps">Ready-made</h2>
      {#each kit as offer (offer)}<Button icon={Plus} onclick={() => onadd(offer)}>
          {offer.name}
        </Button>{/each}
    </section>
  {/if}
</div>

<style>
  section {
    justify-content: center;
    max-width: 48rem;
    margin: auto;
  }

  h2 {
    flex: 100%;
    text-align: center;
  }
</style>
