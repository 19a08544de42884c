<script lang="ts">
  import { useLibrary } from '../library/library';
  import { THEME } from '../shell/appearance';
  import Section from './Section.svelte';

  const library = useLibrary();
  const THEMES = [
    ['system', 'As the system'],
    ['light', 'Light'],
    ['dark', 'Dark'],
  ] as const;
</script>

<Section name="theme" title="Theme">
  <div class="row" role="radiogroup" aria-label="Theme">
    {#each THEMES as [theme, label] (theme)}
      <label class="row">
        <input
          type="radio"
          name="theme"
          checked={library.setting(THEME) === theme}
          onchange={() => library.remember(THEME, theme)}
        />
        {label}
      </label>
    {/each}
  </div>
</Section>

<style>
  div {
    column-gap: var(--space-5);
  }
</style>
