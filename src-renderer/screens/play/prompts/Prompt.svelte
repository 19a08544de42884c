<!-- @component What is asked now, with the rule behind it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Facts } from '#shared/engine/prompts';
  import SourceBadge from '../../../ui/SourceBadge.svelte';
  import Worded from '../log/Worded.svelte';
  import { useGame } from '../open-game.svelte';
  import ChoicePrompt from './ChoicePrompt.svelte';
  import DicePrompt from './DicePrompt.svelte';
  import FactsPrompt from './FactsPrompt.svelte';
  import Outlook from './Outlook.svelte';

  interface Props {
    bed: boolean;
    /** A board's own way to answer, in place of the usual one. */
    answering?: Snippet;
    /** Beneath either. */
    children?: Snippet;
  }

  let { bed, answering, children }: Props = $props();
  const game = useGame();
  const prompt = $derived(game.now.prompt);
  const question = $derived(JSON.stringify(prompt));
  /** A half-filled form outlasts a marker or a correction that leaves its questions as they were. */
  let draft = $derived<Facts | null>((void question, null));
  const asked = $derived(prompt && game.words.prompt(prompt));
  const rule = $derived(game.rule(asked?.rule));
  const side = $derived(game.now.setup.sides[prompt?.side ?? -1]);
</script>

<section class="stack" aria-label="Prompt" style:--side={side?.colour}>
  {#if prompt && asked}
    <h2 aria-live="polite"><Worded text={asked.text} /></h2>
    {#if answering}{@render answering()}{:else if prompt.type === 'dice'}
      <DicePrompt {prompt} {bed} />
    {:else}
      <!-- Each moment of the game gets its prompt afresh, which also takes the focus back to it. -->
      {#key game.moment}
        {#if prompt.type === 'choice'}
          <ChoicePrompt {prompt} />
        {:else}
          <FactsPrompt {prompt} bind:draft />
        {/if}
      {/key}{/if}
    {@render children?.()}
    <Outlook {prompt} />
    {#if rule && !bed && !answering}
      <p class="hint rule" title={rule.text}><SourceBadge source={rule.source} /> {rule.text}</p>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
  }

  h2 {
    padding-left: var(--space-2);
    border-left: 0.3125rem solid var(--side, var(--line-strong));
    font: 600 1.3125rem / 1.2 var(--font-body);
  }

  .rule {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    line-height: 1.35;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
