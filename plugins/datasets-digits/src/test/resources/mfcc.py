"""Prints mfcc.txt: librosa's cepstra and slopes for the signal that FeaturesTest generates, a frame to a line."""

import sys

import librosa
import numpy as np
import scipy.signal

i = np.arange(960)
chirp = 0.5 * np.sin(0.1 * i + 0.0014 * i**2)
hiss = 0.1 * (i**2 * 7919 % 1009 / 1009 - 0.5)
signal = (chirp + hiss).astype(np.float32).astype(np.float64)

emphasised = librosa.effects.preemphasis(signal, coef=0.97, zi=0)
# librosa centres the 200-sample window in 256 points, so 88 more put it in the middle of its 80-sample hop.
bands = librosa.feature.melspectrogram(
    y=np.pad(emphasised, 88), sr=8000, n_fft=256, hop_length=80, win_length=200, center=False,
    window=scipy.signal.windows.hamming(200), n_mels=24, fmin=100, fmax=3800, htk=True, norm=None)
cepstra = librosa.feature.mfcc(S=np.log(bands), n_mfcc=13)
slopes = librosa.feature.delta(cepstra, width=5, mode="nearest")
np.savetxt(sys.stdout, np.vstack([cepstra, slopes]).T, fmt="%.5f", header=f"librosa {librosa.__version__}; see mfcc.py")
