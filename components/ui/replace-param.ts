/** Changes one parameter of the page's address, with no trip to the server. With no values, it is taken away. */
export function replaceParam(name: string, values: string[]): void {
  const address = new URL(window.location.href);
  address.searchParams.delete(name);
  for (const value of values) address.searchParams.append(name, value);
  window.history.replaceState(null, "", address);
}
