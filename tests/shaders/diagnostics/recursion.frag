#version 450
void ping();
void pong() { ping(); }
void ping() { pong(); }
int down(int n) { return n > 0 ? down(n - 1) : 0; }  // expect-error: recursion is not allowed
// expect-error@3: this call of 'ping' leads back to 'pong'
void main() {}
