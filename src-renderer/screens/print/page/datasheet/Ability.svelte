<!-- @component A rule of a datasheet. The labels of its parts, such as "Timing:" and "Effect:", stand out. -->
<script lang="ts">
  let { term, text }: { term: string; text: string } = $props();
  const LABEL = /(?<=^|\n|\. )(\p{Lu}\p{Ll}{2,15}(?: \p{Lu}\p{Ll}{2,15})?:)(?= )/u;
</script>

<p class="rule" dir="auto">
  <b>{term}</b>
  <!-- prettier-ignore -->
  <span>{#each text.split(LABEL) as part, at (at)}{#if at % 2}<em>{part}</em>{:else}{part}{/if}{/each}</span>
</p>
