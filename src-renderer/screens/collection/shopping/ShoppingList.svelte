<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import { listAsText } from '#shared/armies/errands';
  import { showNumber } from '#shared/base/locale';
  import { nameOf } from '#shared/base/names';
  import { some } from '#shared/base/words';
  import { armiesBehind } from '#shared/projects/board';
  import type { Project, Purchase } from '#shared/projects/records';
  import { shoppingList, type Want } from '#shared/projects/shopping';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import { entryLink } from '../../../navigation/links/collection';
  import { paintLink } from '../../../navigation/links/paints';
  import Dab from '../../../parts/paints/Dab.svelte';
  import Button from '../../../ui/Button.svelte';
  import { copyText } from '../../../ui/clipboard';
  import { useToasts } from '../../../ui/toasts.svelte';
  import Plate from '../Plate.svelte';
  import Some from '../Some.svelte';
  import BuyDialog from './BuyDialog.svelte';
  import NameButton from './NameButton.svelte';

  interface Props {
    project?: Project;
    onproject: (id: string | undefined) => void;
    onedit: (purchase: Purchase) => void;
  }

  let { project, onproject, onedit }: Props = $props();
  const [library, toasts] = [useLibrary(), useToasts()];
  const projects = $derived(library.all('project'));
  const read = useArmiesRead(() => projects.flatMap((each) => armiesBehind(each, library)));
  const groups = $derived(read.done ? shoppingList(library, project) : []);
  /** Looked up afresh, since another window may buy it while the question stands. */
  let buyingKey = $state<string | null>(null);
  const buying = $derived(
    buyingKey && groups.flatMap(({ errands }) => errands).find(({ key }) => key === buyingKey),
  );

  function noteOn(want: Want): string {
    const source = [want.entry?.maker, want.entry?.code].filter(Boolean).join(' ');
    const low = want.is === 'paint' && want.why === 'low';
    return [source, low && 'running low', want.units.length > 0 && `for ${some(want.units, 2)}`]
      .filter(Boolean)
      .join(' · ');
  }

  function copy(): void {
    const title = project ? `To buy for ${nameOf(project)}` : 'To buy';
    void copyText(`${listAsText({ title, groups })}\n`, 'the shopping list', toasts);
  }
</script>

<Plate title="Shopping list">
  {#snippet control()}
    <span class="row controls">
      {#if projects.length > 0}
        <select
          aria-label="Shopping for"
          value={project?.id ?? ''}
          onchange={(event) => onproject(event.currentTarget.value || undefined)}
        >
          <option value="">Everything</option>
          {#each projects as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
        </select>
      {/if}
      <Button icon={ClipboardCopy} disabled={groups.length === 0} onclick={copy}>Copy as text</Button>
    </span>
  {/snippet}
  {#each groups as { heading, errands } (heading)}
    <h3>{heading}</h3>
    <Some items={errands} few={20}>
      {#snippet children(shown)}
        <ul class="bare-list" aria-label={heading}>
          {#each shown as want (want.key)}
            <li>
              <strong class="figures">
                {#if want.is === 'paint'}<Dab
                    paint={want.paint}
                  />{:else if want.is === 'figures'}{showNumber(want.count)}{/if}
              </strong>
              <p>
                {#if want.is === 'purchase'}
                  <NameButton name={want.name} onclick={() => onedit(want.purchase)} />
                {:else if want.is === 'paint' || want.entry}
                  <a
                    href={want.is === 'paint' ? paintLink(want.paint) : entryLink(want.entry!.id)}
                    dir="auto"
                  >
                    {want.name}
                  </a>
                {:else}<bdi>{want.name}</bdi>{/if}
                <span class="hint">{noteOn(want)}</span>
              </p>
              <Button small aria-label="Bought {want.name}" onclick={() => (buyingKey = want.key)}>
                Bought
              </Button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Some>
  {:else}
    <p class="hint" aria-busy={!read.done}>
      {#if project}This project has all its figures, and the paints for its recipes.
      {:else}There is nothing to buy. This list has the figures that your projects lack or that you wish for,
        and the paints that are wanted, running low or missing from a recipe.{/if}
    </p>
  {/each}
</Plate>
{#if buying}<BuyDialog want={buying} onclose={() => (buyingKey = null)} />{/if}

<style>
  .controls {
    max-width: 100%;
  }

  select {
    max-width: 13rem;
  }

  h3 {
    margin-top: var(--space-3);
  }

  li {
    display: grid;
    grid-template-columns: minmax(2rem, auto) minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-1);
    line-height: 1.2;
  }

  strong {
    display: flex;
    justify-content: end;
  }

  li p {
    overflow-wrap: anywhere;
  }

  li .hint {
    display: block;
  }
</style>
