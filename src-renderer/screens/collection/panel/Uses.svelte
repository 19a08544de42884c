<script lang="ts">
  import { unitName } from '#shared/armies/edits';
  import { usesOf } from '#shared/armies/entries/uses';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import type { Entry } from '#shared/collection/entry';
  import { FIGURES } from '#shared/collection/show';
  import { useLibrary } from '../../../library/library';
  import { armyLink } from '../../../navigation/links/armies';

  let { entry }: { entry: Entry } = $props();
  const library = useLibrary();
</script>

<div>
  <h3 class="caps">In armies</h3>
  <ul class="bare-list" aria-label="In armies">
    {#each usesOf([entry], library) as { army, unit, figures } (army.id + unit.id)}
      <li>
        <a href={armyLink(army.id, unit.id)}>{nameOf(army)}</a>
        <span class="hint">
          {figures === null ? 'fields its profile' : `uses ${counted(figures, FIGURES)}`} as {unitName(
            unit,
            library,
          )}
        </span>
      </li>
    {:else}
      <li class="hint">No army uses these figures yet.</li>
    {/each}
  </ul>
</div>
