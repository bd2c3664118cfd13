// For the thousands of users that tests make in their own process. The built command keeps the real cost.
export const COST = { N: 16, r: 8, p: 1 };
