<!-- @component The games that can be picked, each with a box to tick. A tick is kept at once. -->
<script lang="ts">
  import { gameChoices, gamesInUse, PICKED, type GameChoice } from '#shared/rules/picked';
  import { useLibrary } from '../../library/library';

  let { onpick }: { onpick?: () => void } = $props();
  const id = $props.id();
  const library = useLibrary();
  const choices = gameChoices(library);
  const GROUPS = [
    { title: 'Games whose rules you bring', games: choices.filter(({ sort }) => sort !== 'shipped') },
    { title: 'Rule sets that come with Sandtable', games: choices.filter(({ sort }) => sort === 'shipped') },
  ];
  const picked = $derived(library.setting(PICKED));
  const used = $derived(gamesInUse(library));

  function pick({ ids }: GameChoice, ticked: boolean): void {
    onpick?.();
    library.remember(PICKED, [...picked.filter((id) => !ids.includes(id)), ...(ticked ? ids : [])]);
  }
</script>

{#each GROUPS as { title, games } (title)}
  <fieldset>
    <legend class="caps">{title}</legend>
    <div class="games">
      {#each games as game (game.name)}
        {const ticked = $derived(game.ids.some((id) => picked.includes(id)))}
        {const kept = $derived(
          picked.length > 0 && !ticked && game.sort === 'shipped' && used.has(game.ids[0]!),
        )}
        <label>
          <input
            type="checkbox"
            checked={ticked}
            aria-label={game.name}
            aria-describedby="{id}-{game.ids[0]}"
            onchange={({ currentTarget }) => pick(game, currentTarget.checked)}
          />
          <strong>{game.name}</strong>
          <span class="hint" id="{id}-{game.ids[0]}">
            {kept ? 'It stays in view, because your library uses it.' : game.blurb}
          </span>
        </label>
      {/each}
    </div>
  </fieldset>
{/each}

<style>
  legend {
    margin-bottom: var(--space-1);
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: var(--space-2);
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0 var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    cursor: pointer;
  }

  label:hover {
    border-color: var(--line-strong);
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  span {
    grid-column: 2;
    font-size: var(--text-xs);
    line-height: 1.25;
  }
</style>
