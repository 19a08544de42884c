<!-- @component One thing in a list: its picture, its name as a link, a line about it, and what can be done with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    href: string;
    about: string;
    picture: Snippet;
    children: Snippet;
  }

  let { name, href, about, picture, children }: Props = $props();
</script>

<li class="panel row">
  {@render picture()}
  <div>
    <h3><a {href}>{name}</a></h3>
    <p class="hint">{about}</p>
  </div>
  {@render children()}
</li>

<style>
  li {
    padding: var(--space-2) var(--space-3);
  }

  div {
    flex: 1 1 12rem;
    margin-left: var(--space-2);
  }

  a {
    color: inherit;
    text-decoration: none;
  }
</style>
