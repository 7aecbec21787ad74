import {
  BufferGeometry,
  type DataArrayTexture,
  DataTexture,
  DoubleSide,
  DynamicDrawUsage,
  GLSL3,
  InstancedBufferAttribute,
  InstancedMesh,
  LinearFilter,
} from "three";
import { OrthographicCamera, PlaneGeometry, RawShaderMaterial, Scene, Texture, Vector3, Vector4 } from "three";
import { WebGLRenderer } from "three";
import type { Layout, Screen } from "../runtime/core/playfield/layout.ts";
import { InputError } from "../runtime/core/problem.ts";
import type { Atlas } from "../runtime/core/protocol/look.ts";
import type { Spot } from "../runtime/core/storyboard/parcel.ts";
import { Batch, QUAD_FLOATS } from "./batch.ts";
import { FRAGMENT_SHADER, VERTEX_SHADER } from "./shaders.ts";
import { Sheet } from "./sheet.ts";
import { Typefaces } from "./typeface.ts";

/** Depth is left on: the canvas has no depth buffer, and three.js would turn it off and on again in every frame. */
function materialOf(uniforms: RawShaderMaterial["uniforms"], defines: Record<string, string>): RawShaderMaterial {
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    uniforms,
    defines,
    transparent: true,
    premultipliedAlpha: true,
    side: DoubleSide,
    forceSinglePass: true,
  });
}

/**
 * The canvas and what the GPU holds: one orthographic scene with one instanced mesh. Every source stays in memory, so
 * three.js can upload it again after a lost context.
 */
export class Surface {
  readonly batch = new Batch();
  readonly canvas = document.createElement("canvas");
  /** In device pixels. */
  screen: Screen = { width: 1280, height: 720 };
  /** The id of the atlas in use. */
  atlasId = "";
  /** The height of the song's picture over its width; 0 without one. */
  pictureAspect = 0;

  readonly #renderer = new WebGLRenderer({ canvas: this.canvas, depth: false, powerPreference: "high-performance" });
  readonly sheet = new Sheet(this.#renderer);
  readonly typefaces = new Typefaces(this.sheet);
  readonly #scene = new Scene();
  readonly #camera = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  readonly #uniforms = {
    box: { value: new Vector4() },
    nearest: { value: false },
    atlas: { value: null as DataTexture | null },
    picture: { value: null as Texture | null },
    sheet: { value: this.sheet.texture },
    pages: { value: null as DataArrayTexture | null },
  };
  /** A frame without a storyboard does not pay for sampling its pages. */
  readonly #plain = materialOf(this.#uniforms, {});
  readonly #paged = materialOf(this.#uniforms, { PAGES: "" });
  readonly #mesh: InstancedMesh;
  readonly #written = { start: 0, count: 0 };

  /** Throws when there is no WebGL 2. */
  constructor() {
    // three.js walks a geometry's attributes in each frame, and more slowly still once one has been deleted.
    const { index, attributes: { position } } = new PlaneGeometry();
    const corners = new BufferGeometry().setIndex(index).setAttribute("position", position);
    const mesh = this.#mesh = new InstancedMesh(corners, this.#plain, 0);
    mesh.instanceMatrix = new InstancedBufferAttribute(this.batch.data, QUAD_FLOATS).setUsage(DynamicDrawUsage);
    // One range, kept and written in place: filling the list again in each frame would allocate.
    mesh.instanceMatrix.updateRanges.push(this.#written);
    mesh.instanceMatrix.clearUpdateRanges = (): void => {};
    mesh.frustumCulled = false;
    this.#scene.add(mesh);
    this.#scene.matrixWorldAutoUpdate = this.#camera.matrixWorldAutoUpdate = this.#renderer.sortObjects = false;
    this.resize(this.screen);
    this.#renderer.compile(this.#scene, this.#camera);
  }

  /** How many draw calls the last frame took. */
  get drawCalls(): number {
    return this.#renderer.info.render.calls;
  }

  /** The longest side of a texture, in pixels. */
  get maxTextureSide(): number {
    return this.#renderer.capabilities.maxTextureSize;
  }

  /** Follows the size of the canvas. */
  resize(screen: Screen): void {
    this.screen = screen;
    this.#renderer.setSize(screen.width, screen.height, false);
    this.#camera.right = screen.width / screen.height;
    this.#camera.updateProjectionMatrix();
  }

  /** Takes the images of a look. */
  setAtlas({ id, width, height }: Atlas, pixels: Uint8Array): void {
    const texture = new DataTexture(pixels, width, height);
    texture.magFilter = texture.minFilter = LinearFilter;
    texture.needsUpdate = true;
    this.#uniforms.atlas.value?.dispose();
    this.#uniforms.atlas.value = texture;
    this.#renderer.initTexture(texture);
    this.atlasId = id;
  }

  /** Takes the picture that is drawn behind everything. */
  setPicture(image: ImageBitmap | undefined): void {
    const { picture } = this.#uniforms;
    if (picture.value?.image === image) return;
    picture.value?.dispose();
    picture.value = image ? new Texture(image) : null;
    this.pictureAspect = image ? image.height / image.width : 0;
    if (!picture.value) return;
    Object.assign(picture.value, { flipY: false, generateMipmaps: false, minFilter: LinearFilter, needsUpdate: true });
  }

  /** Makes room on the GPU for a storyboard's pages. Throws an `InputError` when there is none. */
  allocatePages(pages: DataArrayTexture): void {
    const gl = this.#renderer.getContext();
    this.#renderer.initTexture(pages);
    if (gl.getError() !== gl.OUT_OF_MEMORY) return;
    pages.dispose();
    throw new InputError("NoGpuMemory", "Cannot show the storyboard: the graphics card has no room for its images");
  }

  /** Copies an image to its spot on the pages. */
  paste(image: ImageBitmap, pages: DataArrayTexture, { x, y, page }: Spot): void {
    this.#renderer.copyTextureToTexture(new Texture(image), pages, null, new Vector3(x, y, page));
  }

  /** Draws the batch. `pages` are those that its storyboard's quads name. */
  draw({ transform, scope }: Layout, pages?: DataArrayTexture): void {
    this.#uniforms.pages.value = pages ?? null;
    this.#mesh.material = pages ? this.#paged : this.#plain;
    const box = this.#uniforms.box.value;
    box.x = transform.x;
    box.y = transform.y;
    box.z = transform.cos;
    box.w = transform.sin;
    this.#uniforms.nearest.value = scope.shown.textureFilter === "nearest";
    this.#mesh.count = this.batch.count;
    this.#written.count = Math.max(1, this.batch.count) * QUAD_FLOATS;
    this.#mesh.instanceMatrix.needsUpdate = true;
    this.#renderer.render(this.#scene, this.#camera);
  }

  /** The pixels of the frame just drawn, bottom row first. It stalls the GPU, so it is for checks alone. */
  readPixels(): Uint32Array {
    const gl = this.#renderer.getContext();
    const { width, height } = this.screen;
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return new Uint32Array(pixels.buffer);
  }
}
