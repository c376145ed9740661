import type { Wordings } from '../framework/look';

export const labels = {
  location: ['Location', 'Search location', 'Town or city'],
  search: ['Search', 'Search homes', 'Find homes'],
  purpose: ['Purpose', 'Rental purpose'],
  beds: ['Bedrooms', 'Beds'],
  baths: ['Bathrooms', 'Baths'],
  type: ['Home type', 'Property type'],
  price: ['Price', 'Price range', 'Monthly price'],
  minRent: ['Min rent', 'Minimum rent'],
  maxRent: ['Max rent', 'Maximum rent'],
  amenities: ['Amenities', 'Features and amenities'],
  sort: ['Sort by', 'Sort', 'Order by'],
  save: ['Save', 'Save home', 'Save to favourites'],
  back: ['Back to results', 'Back to search results'],
  name: ['Your name', 'Full name'],
  email: ['Email', 'Email address'],
  day: ['Preferred day', 'Day of viewing'],
  request: ['Request viewing', 'Request a viewing', 'Send viewing request'],
} satisfies Record<string, Wordings>;
