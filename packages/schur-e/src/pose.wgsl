// Rigid motions. Quaternions are x, y, z, w, and are never normalised.

struct Pose { rotation: vec4f, translation: vec3f }

fn conjugate(q: vec4f) -> vec4f {
  return vec4f(-q.xyz, q.w);
}

fn composed(p: vec4f, q: vec4f) -> vec4f {
  return vec4f(p.w * q.xyz + q.w * p.xyz + cross(p.xyz, q.xyz), p.w * q.w - dot(p.xyz, q.xyz));
}

fn rotated(q: vec4f, x: vec3f) -> vec3f {
  let c = 2 * cross(q.xyz, x);
  return x + q.w * c + cross(q.xyz, c);
}

// From the camera of one pose to that of another.
fn between(source: Pose, viewer: Pose) -> Pose {
  let rotation = composed(viewer.rotation, conjugate(source.rotation));
  return Pose(rotation, viewer.translation - rotated(rotation, source.translation));
}

// A pixel with its inverse depth, in the other camera and times that inverse depth.
fn carried(relative: Pose, intrinsics: vec4f, cell: vec3f) -> vec3f {
  return rotated(relative.rotation, vec3f((cell.xy - intrinsics.zw) / intrinsics.xy, 1)) + cell.z * relative.translation;
}

fn pixelOf(intrinsics: vec4f, point: vec3f) -> vec2f {
  return intrinsics.xy * (point.xy / point.z) + intrinsics.zw;
}

// As a tensor holds it.
alias StoredPose = array<f32, 7>;

fn loaded(p: StoredPose) -> Pose {
  return Pose(vec4f(p[3], p[4], p[5], p[6]), vec3f(p[0], p[1], p[2]));
}
