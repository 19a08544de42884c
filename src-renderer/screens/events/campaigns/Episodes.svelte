<!-- @component A campaign's games and events, to open, add or remove. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { nameOf } from '#shared/base/names';
  import { searcher } from '#shared/base/search';
  import { addEpisode, episodesOf, takeOut, type Episode } from '#shared/campaigns/edits';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { resultInWords } from '#shared/tracker/stored-games';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { episodeLink } from '../../../navigation/links/campaigns';
  import Button from '../../../ui/Button.svelte';
  import { when } from '../../../ui/calendar';
  import Chooser from '../../../ui/Chooser.svelte';
  import { useCampaign } from './open-campaign.svelte';

  const library = useLibrary();
  const undo = useUndo();
  const open = useCampaign();
  const episodes = $derived(episodesOf(library, open.campaign.id));
  const find = $derived(searcher(episodesOf(library, null), (episode) => [episode.name, detailOf(episode)]));
  let adding = $state(false);

  const detailOf = (episode: Episode): string =>
    `${(episode.kind === 'event' && episode.game) || ruleSetIn(library, episode.ruleSet).name} · ${when(episode.startedAt)}`;

  function stateOf(episode: Episode): string {
    if (episode.kind === 'game') return resultInWords(episode) ?? 'In play';
    const title = open.titles.find(({ eventId }) => eventId === episode.id);
    return title ? `${title.holder.name} wins` : 'In play';
  }
</script>

<div class="stack episodes">
  <div class="row">
    <Button icon={Plus} onclick={() => (adding = true)}>Add an earlier game or event</Button>
    {#if episodes.length === 0}<span class="hint">Or start one here, with New game or New event.</span>{/if}
  </div>
  <ul class="bare-list">
    {#each episodes as episode (episode.id)}
      {const name = $derived(nameOf(episode))}
      <li class="row">
        {#if episode.kind === 'game'}<Swords aria-label="Game" />{:else}<Trophy aria-label="Event" />{/if}
        <div>
          <a href={episodeLink(episode)}>
            {name}
          </a>
          <p class="hint">{detailOf(episode)}</p>
        </div>
        <strong>{stateOf(episode)}</strong>
        <Button
          small
          aria-label="Remove {name} from the campaign"
          onclick={() =>
            undo.offer(
              takeOut(open.campaign, episode),
              `${name} is kept, but no longer counts in the campaign.`,
            )}
        >
          Remove
        </Button>
      </li>
    {/each}
  </ul>
</div>
{#if adding}
  <Chooser
    title="Add to the campaign"
    placeholder="Games and events that are in no campaign"
    several
    {find}
    describe={(episode) => ({
      group: episode.kind === 'game' ? 'Games' : 'Events',
      title: nameOf(episode),
      detail: detailOf(episode),
    })}
    onpick={(episode) => library.apply(addEpisode(open.campaign, episode))}
    onclose={() => (adding = false)}
  />
{/if}

<style>
  .episodes {
    max-width: 56rem;
  }

  li {
    gap: var(--space-3);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  li > div {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }

  a {
    font: 700 var(--text-lg) var(--font-heading);
  }
</style>
