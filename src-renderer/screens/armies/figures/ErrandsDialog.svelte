<!-- @component What to buy, what to paint and which boxes to fetch for an army. -->
<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import { errandLists, errandsAsText, errandsOf } from '#shared/armies/errands';
  import type { Holdings } from '#shared/armies/holdings';
  import type { Army } from '#shared/armies/records';
  import { nameOf } from '#shared/base/names';
  import { some } from '#shared/base/words';
  import { recipesOfArmy } from '#shared/paints/uses';
  import { paintsWanted } from '#shared/projects/shopping';
  import { useLibrary } from '../../../library/library';
  import { entryLink } from '../../../navigation/links/collection';
  import Button from '../../../ui/Button.svelte';
  import { copyText } from '../../../ui/clipboard';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useToasts } from '../../../ui/toasts.svelte';
  import AcquireDialog from './AcquireDialog.svelte';
  import { projectOffer } from './project-offer';
  import TallyWords from './TallyWords.svelte';

  let { army, holdings, onclose }: { army: Army; holdings: Holdings; onclose: () => void } = $props();
  const [library, toasts] = [useLibrary(), useToasts()];
  let acquiring = $state(false);
  const errands = $derived({
    ...errandsOf(holdings),
    paints: paintsWanted(library, recipesOfArmy(army, library)),
  });
  const project = $derived(projectOffer(army, library));

  function copy(): void {
    void copyText(errandsAsText(nameOf(army), errands), 'the lists', toasts);
    onclose();
  }
</script>

<Dialog title="Figures for {nameOf(army)}" wide {onclose} onsubmit={onclose}>
  <TallyWords tally={holdings} />
  <div class="lists">
    {#each errandLists(errands) as { title, count, groups } (title)}
      <section aria-label={title}>
        <h3>{title} <span class="hint figures">{count || ''}</span></h3>
        {#each groups as { heading, errands }, index (index)}
          {#if heading}<h4 class="caps" dir="auto">{heading}</h4>{/if}
          <ul class="bare-list">
            {#each errands as { name, entry, count, units }, index (index)}
              <li>
                <strong class="figures">{count}</strong>
                <p>
                  {#if entry}
                    <a href={entryLink(entry.id)} dir="auto">{name}</a>
                    <span class="hint" title={units.join('\n')}>for {some(units, 2)}</span>
                  {:else}{name}{/if}
                </p>
              </li>
            {/each}
          </ul>
        {:else}
          <p class="hint">Nothing.</p>
        {/each}
      </section>
    {/each}
  </div>
  {#snippet actions()}
    {#if errands.buy.length > 0}<Button onclick={() => (acquiring = true)}>
        Add to the collection…
      </Button>{/if}
    <Button onclick={project.run}>{project.label}</Button>
    <Button icon={ClipboardCopy} onclick={copy}>Copy as text</Button>
    <Button variant="primary" type="submit">Done</Button>
  {/snippet}
</Dialog>
{#if acquiring}<AcquireDialog {army} onclose={() => (acquiring = false)} />{/if}

<style>
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-5);
  }

  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: var(--space-1);
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line-strong);
  }

  h4 {
    margin-top: var(--space-2);
    font-size: var(--text-sm);
  }

  li {
    display: grid;
    grid-template-columns: 2rem minmax(0, 1fr);
    gap: var(--space-2);
    padding: 0.1875rem 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  strong {
    text-align: end;
  }

  li .hint {
    display: block;
  }
</style>
