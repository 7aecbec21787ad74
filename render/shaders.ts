import { Flag, PAGE_FLAG } from "./batch.ts";

/** Turns one instance of the batch into its quad. `box` takes the lanes' box to the screen: x, y, cos, sin. */
export const VERTEX_SHADER = /* glsl */ `
uniform mat4 projectionMatrix;
uniform vec4 box;
in vec3 position;
in mat4 instanceMatrix;
flat out int flags;
flat out vec4 edges;
out vec4 tint;
out vec2 along;
out vec2 inside;

vec2 turn(vec2 point, vec2 by) {
  return vec2(by.x * point.x - by.y * point.y, by.y * point.x + by.x * point.y);
}

void main() {
  vec4 rect = instanceMatrix[0];
  float angle = instanceMatrix[1].x;
  vec2 range = instanceMatrix[1].zw;
  flags = int(instanceMatrix[1].y);
  edges = instanceMatrix[2];
  tint = instanceMatrix[3];

  vec2 point = position.xy * rect.zw;
#ifdef PAGES
  if ((flags & ${Flag.Page}) != 0) point += range;
#endif
  point = rect.xy + turn(point, vec2(cos(angle), sin(angle)));
  along = position.xy + 0.5;
  if ((flags & ${Flag.Bar}) != 0) {
    tint = mix(tint, edges, along.x);
    edges = vec4(rect.zw / 2.0, min(range.x, min(rect.z, rect.w) / 2.0), 0) * range.y;
  }
  if ((flags & ${Flag.Corners}) != 0) {
    ivec2 corner = ivec2(along);
    int rgb = int(edges[corner.x + 2 * corner.y]);
    tint *= vec4(ivec4(rgb >> 16, rgb >> 8, rgb, int(range[corner.y]) >> 8 - 8 * corner.x) & 255) / 255.0;
  }
  if ((flags & ${Flag.Repeat}) != 0) along.y = mix(range.x, range.y, along.y);
  inside = (flags & ${Flag.Clip}) != 0 ? vec2(point.y - range.x, range.y - point.y) : vec2(1);
#ifdef PAGES
  if ((flags & ${Flag.Page}) != 0) {
    // The projection takes the screen's width to 2.
    float fromMiddle = point.x - 1.0 / projectionMatrix[0].x;
    inside = ((flags & ${Flag.Wide}) != 0 ? 16.0 / 9.0 : 4.0 / 3.0) / 2.0 + vec2(fromMiddle, -fromMiddle);
  }
#endif
  if ((flags & ${Flag.InBox}) != 0) point = box.xy + turn(point, box.zw);
  gl_Position = projectionMatrix * vec4(point, 0, 1);
}`;

/** Writes premultiplied colour. Alpha 0 then adds light, so both blend modes share one draw call. */
export const FRAGMENT_SHADER = /* glsl */ `
precision highp float;
precision highp int;
uniform sampler2D atlas;
uniform sampler2D picture;
uniform sampler2D sheet;
uniform bool nearest;
#ifdef PAGES
uniform mediump sampler2DArray pages;
#endif
flat in int flags;
flat in vec4 edges;
in vec4 tint;
in vec2 along;
in vec2 inside;
out vec4 result;

void main() {
  vec4 color = tint;
  if ((flags & ${Flag.Atlas}) != 0) {
    vec2 texel = mix(edges.xy, edges.zw, vec2(along.x, (flags & ${Flag.Repeat}) != 0 ? fract(along.y) : along.y));
    color *= textureLod(atlas, (nearest ? floor(texel) + 0.5 : texel) / vec2(textureSize(atlas, 0)), 0.0);
  } else if ((flags & ${Flag.Picture}) != 0) {
    color *= textureLod(picture, along, 0.0);
  } else if ((flags & ${Flag.Bar}) != 0 && edges.z > 0.0) {
    vec2 corner = abs(2.0 * along - 1.0) * edges.xy - edges.xy + edges.z;
    color.a *= clamp(edges.z + 0.5 - length(max(corner, 0.0)), 0.0, 1.0);
  }
  color.a *= step(0.0, min(inside.x, inside.y));
  result = vec4(color.rgb * color.a, (flags & ${Flag.Additive}) != 0 ? 0.0 : color.a);
  if ((flags & ${Flag.Sheet}) != 0) {
    result *= textureLod(sheet, mix(edges.xy, edges.zw, along) / vec2(textureSize(sheet, 0)), 0.0);
  }
#ifdef PAGES
  // Pages are premultiplied already, and have no gutters: filtering stays half a pixel inside the image.
  if ((flags & ${Flag.Page}) != 0) {
    vec2 texel = clamp(mix(edges.xy, edges.zw, along), edges.xy + 0.5, edges.zw - 0.5);
    result *= textureLod(pages, vec3(texel / vec2(textureSize(pages, 0).xy), flags / ${PAGE_FLAG}), 0.0);
  }
#endif
}`;
