// Stands for a system that the partner already has. The Spillwatch server never sees these records.

import express from 'express';

const FIRST_NUMBER = 1041;

/** @type {{ id: string, subject: string, login: string, status: string, createdAt: string }[]} */
const tickets = [];

/**
 * @param {string} subject
 * @param {string} login
 */
function addTicket(subject, login, status = 'open', daysAgo = 0) {
  const createdAt = new Date(Date.now() - daysAgo * 86_400_000).toISOString();
  const ticket = { id: `LK-${FIRST_NUMBER + tickets.length}`, subject, login, status, createdAt };
  tickets.push(ticket);
  return ticket;
}

addTicket('Close the account of a former contractor', 'temp04@acme.example', 'solved', 19);
addTicket('Rotate the shared mailbox password', 'billing@acme.example', 'solved', 12);
addTicket('Review last month’s VPN sign-ins', 'it@acme.example', 'open', 6);
addTicket('Enrol a security key', 'm.keller@acme.example', 'open', 3);
addTicket('Check a laptop for malware', 'm.keller@acme.example', 'open', 1);

export const ticketRoutes = express.Router();

ticketRoutes.get('/', (_request, response) => {
  response.json(tickets);
});

ticketRoutes.post('/', express.json(), (request, response) => {
  /** @type {unknown} */
  const body = request.body ?? {};
  const { subject, login } = /** @type {Record<string, unknown>} */ (body);
  if (typeof subject === 'string' && subject && typeof login === 'string' && login) {
    response.status(201).json(addTicket(subject, login));
  } else {
    response.status(400).type('text').send('A ticket needs a subject and a login.');
  }
});
