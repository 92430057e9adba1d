// These are rigid motions. Quaternions are x, y, z, w, and are never normalised.

struct Pose { rotation: vec4f, translation: vec3f }

fn conjugate(q: vec4f) -> vec4f {
  return vec4f(-q.xyz, q.w);
}

fn multiplyQuaternions(p: vec4f, q: vec4f) -> vec4f {
  return vec4f(p.w * q.xyz + q.w * p.xyz + cross(p.xyz, q.xyz), p.w * q.w - dot(p.xyz, q.xyz));
}

fn rotate(q: vec4f, x: vec3f) -> vec3f {
  let c = 2 * cross(q.xyz, x);
  return x + q.w * c + cross(q.xyz, c);
}

// The result maps the source's camera coordinates to the destination's.
fn relativePose(source: Pose, destination: Pose) -> Pose {
  let rotation = multiplyQuaternions(destination.rotation, conjugate(source.rotation));
  return Pose(rotation, destination.translation - rotate(rotation, source.translation));
}

// A cell is a pixel and its inverse depth. The result is its point in the other camera, times that inverse depth.
fn transformCell(relative: Pose, intrinsics: vec4f, cell: vec3f) -> vec3f {
  return rotate(relative.rotation, vec3f((cell.xy - intrinsics.zw) / intrinsics.xy, 1)) + cell.z * relative.translation;
}

fn project(intrinsics: vec4f, point: vec3f) -> vec2f {
  return intrinsics.xy * (point.xy / point.z) + intrinsics.zw;
}

// A tensor holds a pose as its translation and then its rotation.
alias StoredPose = array<f32, 7>;

fn unpackPose(p: StoredPose) -> Pose {
  return Pose(vec4f(p[3], p[4], p[5], p[6]), vec3f(p[0], p[1], p[2]));
}
