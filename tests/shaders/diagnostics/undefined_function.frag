#version 450
void missing();
void harmless();
void unused() { harmless(); }
void main() { missing(); }  // expect-error: 'missing' is called but never defined
