const vec4 kSky = vec4(0.3, 0.5, 0.9, 1.0);
