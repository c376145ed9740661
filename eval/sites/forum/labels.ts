import type { Wordings } from '../framework/look';

export const labels = {
  community: ['Find a community', 'Search communities'],
  go: ['Go', 'Go to community', 'Search'],
  flair: ['Flair', 'Filter by flair'],
  vote: ['Upvote', 'Upvote thread', 'Vote up'],
  saved: ['Save', 'Save thread', 'Bookmark'],
  comment: ['Add a comment', 'Your comment'],
  post: ['Post comment', 'Comment', 'Submit comment'],
} satisfies Record<string, Wordings>;
