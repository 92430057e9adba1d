'use client';
import { useEffect, useState } from 'react';
import { warpOn } from '../warp.js';

export default function Page() {
  const [result, setResult] = useState();
  useEffect(() => {
    warpOn('auto').then(setResult);
  }, []);
  return <p>{result?.values.join(', ')}</p>;
}
